package org.slf4j.nop;

import org.slf4j.helpers.NOP_FallbackServiceProvider;

/** Stands in for slf4j-nop, whose jar would register itself with every test. */
public final class NOPServiceProvider extends NOP_FallbackServiceProvider {}
