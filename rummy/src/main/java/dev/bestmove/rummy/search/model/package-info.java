/** What the solvers share. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.search.model;

import org.jspecify.annotations.NullMarked;
