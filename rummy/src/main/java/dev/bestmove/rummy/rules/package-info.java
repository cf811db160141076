/**
 * The fields of rummy {@link dev.bestmove.rummy.Rules}, in small groups. Each component has the name that it has in a
 * rules file.
 */
@NullMarked
package dev.bestmove.rummy.rules;

import org.jspecify.annotations.NullMarked;
