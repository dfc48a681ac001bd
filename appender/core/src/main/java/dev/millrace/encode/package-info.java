/** Turns an event into the bytes that its layout would give. */
@NullMarked
package dev.millrace.encode;

import org.jspecify.annotations.NullMarked;
