package dev.bestmove.site.build;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.json.OpenApi;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the TypeScript declarations of the engine's module, from the OpenAPI description. */
final class Declarations {
    private static final String TEMPLATE = """
            // The types of bestmove.js, generated from the protocol's schemas.

            /**
             * Answers a request in a Web Worker. A refusal rejects with a `Refusal`, and `signal` stops a search.
             * A whole number past 2^53 is a `bigint`, both ways.
             */
            export function ask<Op extends keyof Operations>(
              op: Op,
              request: Operations[Op]["request"],
              options?: { signal?: AbortSignal },
            ): Promise<Operations[Op]["reply"]>;

            export type Refusal = Error & ReplyProblem;

            export interface Operations {
            %s}

            %s""";

    private Declarations() {}

    static String text() throws IOException {
        JsonNode api = new ObjectMapper().readTree(OpenApi.json());
        return TEMPLATE.formatted(
                each(api.path("paths"), path -> operation(path.getValue().path("post"))),
                each(
                        api.at("/components/schemas"),
                        named -> "export type %s = %s;\n\n".formatted(named.getKey(), type(named.getValue()))));
    }

    private static String operation(JsonNode post) {
        String schema = "/content/application~1json/schema";
        return "  /** %s */\n  %s: { request: %s; reply: %s };\n"
                .formatted(
                        post.path("summary").asText(),
                        post.path("operationId"),
                        type(post.at("/requestBody" + schema)),
                        type(post.at("/responses/200" + schema)));
    }

    private static String type(JsonNode schema) {
        if (schema.has("$ref")) {
            return schema.path("$ref").asText().replaceAll(".*/", "");
        }
        if (schema.has("anyOf")) {
            return union(schema.path("anyOf"), Declarations::type);
        }
        JsonNode kinds = schema.path("type");
        return kinds.isArray() ? union(kinds, kind -> type(kind.asText(), schema)) : type(kinds.asText(), schema);
    }

    private static String type(String kind, JsonNode schema) {
        return switch (kind) {
            case "string", "number", "boolean", "null" -> kind;
            case "integer" -> schema.has(OpenApi.ANY_SIZE) ? "number | bigint" : "number";
            case "array" -> "Array<" + type(schema.path("items")) + ">";
            case "object" ->
                schema.has("additionalProperties")
                        ? "Record<string, " + type(schema.path("additionalProperties")) + ">"
                        : "{\n" + each(schema.path("properties"), field -> field(field, schema)) + "}";
            default -> {
                if (schema.size() != 1 || !schema.has("description")) {
                    throw new IllegalStateException("no TypeScript is known for " + schema);
                }
                yield "unknown";
            }
        };
    }

    private static String field(Map.Entry<String, JsonNode> field, JsonNode owner) {
        boolean required =
                owner.path("required").valueStream().map(JsonNode::asText).anyMatch(field.getKey()::equals);
        return "  %s%s: %s;\n".formatted(field.getKey(), required ? "" : "?", type(field.getValue()));
    }

    private static String union(JsonNode forms, Function<JsonNode, String> type) {
        return forms.valueStream().map(type).collect(Collectors.joining(" | "));
    }

    private static String each(JsonNode object, Function<Map.Entry<String, JsonNode>, String> text) {
        return object.propertyStream().map(text).collect(Collectors.joining());
    }
}
