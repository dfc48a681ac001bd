/**
 * The crash journal: rendered lines in a memory-mapped file that outlives the process. It knows
 * only target names and bytes. The byte format is in docs/journal.md.
 */
@NullMarked
package dev.millrace.journal;

import org.jspecify.annotations.NullMarked;
