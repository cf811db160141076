/** The list of operations. Their records and handlers are in a package for each family, and know no JSON. */
@NullMarked
package dev.bestmove.api;

import org.jspecify.annotations.NullMarked;
