/** A seeded mix of policies, reloads, resizes and faults, checked against the books. */
@NullMarked
package dev.millrace.stress.soak;

import org.jspecify.annotations.NullMarked;
