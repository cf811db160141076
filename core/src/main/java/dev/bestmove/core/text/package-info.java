/**
 * Readers for text that people type, paste or save: encodings, lists of items, and grids. They know nothing about any
 * game, and are not part of the public API.
 */
@NullMarked
package dev.bestmove.core.text;

import org.jspecify.annotations.NullMarked;
