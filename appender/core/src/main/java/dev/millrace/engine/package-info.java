/** Joins ring, overflow, journal and writers, and carries them across reloads and to the exit. */
@NullMarked
package dev.millrace.engine;

import org.jspecify.annotations.NullMarked;
