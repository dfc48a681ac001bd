@NullMarked
package dev.millrace.stress.sizing;

import org.jspecify.annotations.NullMarked;
