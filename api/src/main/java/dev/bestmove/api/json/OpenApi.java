package dev.bestmove.api.json;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import dev.bestmove.api.Operations;
import dev.bestmove.api.operation.Operation;
import java.util.List;

/** The OpenAPI description of the HTTP routes, generated from the request and reply records. */
public final class OpenApi {
    /** Marks the schema of a whole number that may pass 2^53. */
    public static final String ANY_SIZE = "x-any-size";

    private final ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.1.0");
    private final SchemaBuilder schemas = Schemas.builder();

    private OpenApi() {}

    public static byte[] json() {
        OpenApi api = new OpenApi();
        api.document.putObject("info").put("title", "bestmove").put("version", "1");
        Operations.all().forEach(api::describe);
        ObjectNode definitions = api.schemas.collectDefinitions("components/schemas");
        for (Operation<?, ?> operation : Operations.all()) {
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
        ObjectNode responses = post.putObject("responses");
        content(responses.putObject("200").put("description", "The reply"), operation.reply());
        content(
                responses
                        .putObject("default")
                        .put("description", "An error: 400 invalid, 404 not-found, 413 too large, 503 busy"),
                Reply.Failure.class);
    }

    private void content(ObjectNode holder, Class<?> type) {
        holder.putObject("content").putObject("application/json").set("schema", schemas.createSchemaReference(type));
    }
}
