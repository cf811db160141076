/**
 * Reads JSON requests and files into records, writes replies, and generates the OpenAPI description. No other package
 * of this module uses Jackson.
 */
@NullMarked
package dev.bestmove.api.json;

import org.jspecify.annotations.NullMarked;
