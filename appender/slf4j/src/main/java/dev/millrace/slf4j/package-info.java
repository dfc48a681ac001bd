/**
 * The SLF4J provider: a thin adapter from SLF4J's calls to Log4j's, with the output of {@code
 * log4j-slf4j2-impl}. It knows nothing of the ring, which sits inside the Log4j loggers it calls.
 */
@NullMarked
package dev.millrace.slf4j;

import org.jspecify.annotations.NullMarked;
