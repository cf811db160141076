/**
 * The list of all operations. Their records and handlers are in one subpackage for each family of games, and do not
 * depend on JSON.
 */
@NullMarked
package dev.bestmove.api;

import org.jspecify.annotations.NullMarked;
