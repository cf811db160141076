/** The depth-first searches and the frontier counter, which work on boards of any size. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.search;

import org.jspecify.annotations.NullMarked;
