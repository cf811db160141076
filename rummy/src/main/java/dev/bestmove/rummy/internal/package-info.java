/** Shared with the contest module. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.internal;

import org.jspecify.annotations.NullMarked;
