/**
 * Plays one move: lines vanish, special pieces go off, and pieces fall. Start at
 * {@link dev.bestmove.match3.engine.GameState}. {@code EngineSelector} says which code plays which board. This package
 * is internal.
 */
@NullMarked
package dev.bestmove.match3.engine;

import org.jspecify.annotations.NullMarked;
