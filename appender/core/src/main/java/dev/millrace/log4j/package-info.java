/** The logger context through which a call reaches a slot without Log4j's own event. */
@NullMarked
package dev.millrace.log4j;

import org.jspecify.annotations.NullMarked;
