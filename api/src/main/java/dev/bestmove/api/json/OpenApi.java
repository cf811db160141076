package dev.bestmove.api.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import dev.bestmove.api.Operations;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Wrappable;
import java.util.List;

/** The OpenAPI description of the HTTP routes, generated from the request and reply records. */
public final class OpenApi {
    /** The schema keyword that marks an integer which may exceed 2^53, and so may not fit a JavaScript number. */
    public static final String ANY_SIZE = "x-any-size";

    private final ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.1.0");
    private final SchemaBuilder schemas = Schemas.builder();

    private OpenApi() {}

    /** Returns the OpenAPI document as JSON in UTF-8. */
    public static byte[] json() {
        OpenApi api = new OpenApi();
        api.document.putObject("info").put("title", "bestmove").put("version", "1");
        Operations.all().forEach(api::describe);
        ObjectNode definitions = api.schemas.collectDefinitions("components/schemas");
        for (Operation<?, ?> operation : Operations.all()) {
            for (RecordFields.Field field : wrappableFields(operation)) {
                allowWrapped(field, definitions.withObjectProperty(Schemas.name(operation.request())));
            }
            for (Class<?> type : List.of(operation.request(), operation.reply())) {
                definitions
                        .withObjectProperty(Schemas.name(type))
                        .withObjectProperty("properties")
                        .putObject("id")
                        .put("description", "Any value; it is echoed");
            }
        }
        api.document.putObject("components").set("schemas", definitions);
        return Json.write(api.document);
    }

    private void describe(Operation<?, ?> operation) {
        ObjectNode post = document.withObjectProperty("paths")
                .putObject("/api/v1/" + operation.name())
                .putObject("post")
                .put("operationId", operation.name())
                .put("summary", operation.summary());
        content(post.putObject("requestBody").put("required", true), operation.request());
        // Asking for a reference is what puts a schema among the definitions.
        wrappableFields(operation).forEach(field -> schemas.createSchemaReference(field.type()));
        ObjectNode responses = post.putObject("responses");
        content(responses.putObject("200").put("description", "The reply"), operation.reply());
        content(
                responses
                        .putObject("default")
                        .put("description", "An error: 400 invalid, 404 not-found, 413 too large, 503 busy"),
                Reply.Failure.class);
    }

    private static List<RecordFields.Field> wrappableFields(Operation<?, ?> operation) {
        return RecordFields.of(operation.request()).own.stream()
                .filter(RecordFields.Field::wrappable)
                .toList();
    }

    /**
     * Adds the object form of a {@link Wrappable} field to a request's schema. The fields that the object can supply
     * are then required only if it is absent. That is written with {@code if} and {@code else} rather than
     * {@code anyOf}, so that a generated client still has one plain type for the request.
     */
    private static void allowWrapped(RecordFields.Field field, ObjectNode request) {
        request.withObjectProperty("properties")
                .putObject(field.name())
                .put("$ref", "#/components/schemas/" + Schemas.name(field.type()));
        request.putObject("if").putArray("required").add(field.name());
        JsonNode required = request.path("required");
        request.remove("required");
        for (JsonNode name : required) {
            boolean inObject = RecordFields.of(field.type()).written.containsKey(name.asText());
            (inObject ? request.withObjectProperty("else") : request)
                    .withArrayProperty("required")
                    .add(name);
        }
    }

    private void content(ObjectNode holder, Class<?> type) {
        holder.putObject("content").putObject("application/json").set("schema", schemas.createSchemaReference(type));
    }
}
