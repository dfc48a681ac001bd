package dev.millrace.encode;

import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import org.apache.logging.log4j.core.LogEvent;

/**
 * How to cut stencils for one layout.
 *
 * @param markedLayout the layout with a mark in place of each of the {@code fields}
 * @param json whether the message and context values go inside JSON strings
 * @param maxTextLength the length beyond which the layout would cut those short
 */
record Plan(
    Function<LogEvent, String> markedLayout,
    List<Field> fields,
    int needs,
    Charset charset,
    boolean json,
    int maxTextLength) {}
