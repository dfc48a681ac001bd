/** The demo: a service at full rate, then a full buffer under each overflow policy. */
@NullMarked
package dev.millrace.stress.demo;

import org.jspecify.annotations.NullMarked;
