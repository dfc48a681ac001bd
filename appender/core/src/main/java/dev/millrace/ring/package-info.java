/** The bounded channel: many senders, one drain. It knows nothing of Log4j. */
@NullMarked
package dev.millrace.ring;

import org.jspecify.annotations.NullMarked;
