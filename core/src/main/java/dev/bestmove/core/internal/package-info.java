/** Shared by bestmove's own modules. Not part of the API. */
@NullMarked
package dev.bestmove.core.internal;

import org.jspecify.annotations.NullMarked;
