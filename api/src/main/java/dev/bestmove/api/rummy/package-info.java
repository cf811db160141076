/** The {@code rummy.*} operations, and the form that rummy rules have in requests and files. */
@NullMarked
package dev.bestmove.api.rummy;

import org.jspecify.annotations.NullMarked;
