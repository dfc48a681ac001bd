/** The launcher, and the child JVMs that its commands and the tests run in. */
@NullMarked
package dev.millrace.stress;

import org.jspecify.annotations.NullMarked;
