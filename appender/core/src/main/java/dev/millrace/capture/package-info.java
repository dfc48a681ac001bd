/** What a call leaves in a slot, fixed on the calling thread. */
@NullMarked
package dev.millrace.capture;

import org.jspecify.annotations.NullMarked;
