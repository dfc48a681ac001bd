/** Each ring's health as Micrometer meters. Nothing here is loaded unless Micrometer is in use. */
@NullMarked
package dev.millrace.micrometer;

import org.jspecify.annotations.NullMarked;
