/** Typed settings, the sources they come from, profiles and sizing advice. */
@NullMarked
package dev.millrace.config;

import org.jspecify.annotations.NullMarked;
