/**
 * The types that all operations share. They include the marker interfaces and annotations that control how a request or
 * reply record appears in JSON.
 */
@NullMarked
package dev.bestmove.api.operation;

import org.jspecify.annotations.NullMarked;
