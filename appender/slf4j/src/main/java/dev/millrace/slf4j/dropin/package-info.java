/** Makes an unchanged Log4j configuration asynchronous. */
@NullMarked
package dev.millrace.slf4j.dropin;

import org.jspecify.annotations.NullMarked;
