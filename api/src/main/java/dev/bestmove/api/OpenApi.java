package dev.bestmove.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The OpenAPI description of the HTTP routes, generated from the request and reply records. */
public final class OpenApi {
    private final ObjectNode document = Json.MAPPER.createObjectNode().put("openapi", "3.1.0");
    private final ObjectNode schemas = document.withObject("/components/schemas");

    private OpenApi() {}

    public static JsonNode document() {
        OpenApi api = new OpenApi();
        api.document.putObject("info").put("title", "bestmove").put("version", "1");
        Operation.ALL.values().forEach(api::describe);
        return api.document;
    }

    private void describe(Operation<?, ?> operation) {
        ObjectNode post = document.withObjectProperty("paths")
                .putObject("/api/v1/" + operation.name())
                .putObject("post")
                .put("operationId", operation.name())
                .put("summary", operation.summary());
        content(post.putObject("requestBody").put("required", true), operation.request());
        ObjectNode responses = post.putObject("responses");
        content(responses.putObject("200").put("description", "The reply"), operation.reply());
        content(
                responses
                        .putObject("default")
                        .put("description", "An error: 400 invalid, 404 not-found, 413 too large, 503 busy"),
                Reply.Failure.class);
        for (Class<?> type : List.of(operation.request(), operation.reply())) {
            schemas.withObjectProperty(name(type))
                    .withObjectProperty("properties")
                    .putObject("id")
                    .put("description", "Any value; it is echoed");
        }
    }

    private void content(ObjectNode holder, Class<?> type) {
        holder.putObject("content").putObject("application/json").set("schema", schema(type));
    }

    private static String name(Class<?> type) {
        return type.getName()
                .substring(type.getPackageName().length() + 1)
                .replace("Ops$", "")
                .replace("$", "");
    }

    private ObjectNode schema(Type type) {
        ObjectNode schema = Json.MAPPER.createObjectNode();
        if (type instanceof ParameterizedType generic) {
            ObjectNode inner = schema(generic.getActualTypeArguments()[0]);
            return generic.getRawType() == Optional.class
                    ? inner
                    : schema.put("type", "array").set("items", inner);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            define(plain);
            return schema.put("$ref", "#/components/schemas/" + name(plain));
        }
        return switch (plain.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "string" -> schema.put("type", "string");
            case "boolean" -> schema.put("type", "boolean");
            case "int", "integer", "long" -> schema.put("type", "integer");
            case "double", "number" -> schema.put("type", "number");
            case "jsonnode" ->
                schema.set("type", schema.arrayNode().add("string").add("object"));
            default -> throw new IllegalStateException("no schema for " + plain);
        };
    }

    private void define(Class<?> record) {
        if (schemas.has(name(record))) {
            return;
        }
        ObjectNode schema = schemas.putObject(name(record)).put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (RecordComponent field : record.getRecordComponents()) {
            ObjectNode property = schema(field.getGenericType());
            boolean nullable = field.getAccessor().isAnnotationPresent(JsonInclude.class);
            if (nullable) {
                property.set(
                        "type", schema.arrayNode().add(property.get("type")).add("null"));
            }
            properties.set(field.getName(), property);
            if (nullable || field.getType() != Optional.class) {
                required.add(field.getName());
            }
        }
    }
}
