/** Delivers drained events to appenders, and reports what could not be delivered. */
@NullMarked
package dev.millrace.write;

import org.jspecify.annotations.NullMarked;
