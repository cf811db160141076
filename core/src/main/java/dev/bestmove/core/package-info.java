/** The error and the deadline that every engine uses. */
@NullMarked
package dev.bestmove.core;

import org.jspecify.annotations.NullMarked;
