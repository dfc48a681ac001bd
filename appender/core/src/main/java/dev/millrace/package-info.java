/** The public surface of Millrace. Every other package is internal. */
@NullMarked
package dev.millrace;

import org.jspecify.annotations.NullMarked;
