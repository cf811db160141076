/** JSON: requests and files into records, replies out, and the OpenAPI description. Only this package knows Jackson. */
@NullMarked
package dev.bestmove.api.json;

import org.jspecify.annotations.NullMarked;
