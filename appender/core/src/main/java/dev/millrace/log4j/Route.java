package dev.millrace.log4j;

import org.apache.logging.log4j.core.config.LoggerConfig;
import org.jspecify.annotations.Nullable;

/**
 * Where the calls at one level under one logger configuration go.
 *
 * @param sender null if they must go through Log4j's own logger
 * @param whyIndirect empty if there is a sender, or they go nowhere
 */
record Route(
    LoggerConfig origin, GraphSnapshot snapshot, @Nullable Sender sender, String whyIndirect) {}
