package dev.bestmove.api.json;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.CustomDefinitionProviderV2;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.MemberScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import dev.bestmove.api.operation.FileText;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.rummy.RummyRules;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Configures the victools generator, which makes JSON Schemas from records. It teaches the generator this project's
 * marker interfaces and annotations, such as {@link Inlined} and {@link FileText}.
 */
final class Schemas implements CustomDefinitionProviderV2 {
    private Schemas() {}

    static SchemaBuilder builder() {
        SchemaGeneratorConfigBuilder config = new SchemaGeneratorConfigBuilder(
                        SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(Option.DEFINITIONS_FOR_ALL_OBJECTS, Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES)
                .without(Option.SCHEMA_VERSION_INDICATOR, Option.FLATTENED_OPTIONALS);
        config.forFields()
                .withIgnoreCheck(field -> field.getDeclaredType().isInstanceOf(Inlined.class))
                .withRequiredCheck(field -> !field.getDeclaredType().isInstanceOf(Optional.class))
                .withNullableCheck(Schemas::isNullable)
                .withTargetTypeOverridesResolver(Schemas::writtenType);
        config.forTypesInGeneral()
                .withPropertySorter(Comparator.comparingInt(Schemas::index))
                .withDefinitionNamingStrategy(
                        (key, context) -> name(key.getType().getErasedType()))
                .withCustomDefinitionProvider(new Schemas());
        return new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
    }

    /**
     * Returns the name of a type's schema: {@code RummyOps.Solve} becomes RummySolve. Generated clients depend on these
     * names, so keep them stable.
     */
    static String name(Class<?> type) {
        return type.getName()
                .substring(type.getPackageName().length() + 1)
                .replace("Ops$", "")
                .replace("$", "");
    }

    /** Fields are listed in the order of the record. */
    private static int index(MemberScope<?, ?> field) {
        return List.copyOf(RecordFields.of(field.getDeclaringType().getErasedType())
                        .written
                        .keySet())
                .indexOf(field.getDeclaredName());
    }

    private static boolean isNullable(FieldScope field) {
        return !field.isFakeContainerItemScope() && field.getAnnotation(MayBeNull.class) != null;
    }

    /** Returns the type that a field has in JSON, or null if that is its declared type. */
    private static @Nullable List<ResolvedType> writtenType(FieldScope field) {
        if (field.getAnnotation(FileText.class) != null) {
            return List.of(field.getContext().resolve(String.class));
        }
        return field.getType().isInstanceOf(Optional.class)
                ? List.of(field.getTypeParameterFor(Optional.class, 0))
                : null;
    }

    @Override
    public @Nullable CustomDefinition provideCustomSchemaDefinition(
            ResolvedType type, SchemaGenerationContext context) {
        Class<?> raw = type.getErasedType();
        ObjectNode schema = context.getGeneratorConfig().createObjectNode();
        if (raw == Number.class) {
            return inline(schema.put("type", "number"));
        }
        if (raw == BigInteger.class) {
            return inline(schema.put("type", "integer").put(OpenApi.ANY_SIZE, true));
        }
        if (raw == Map.class) {
            return inline(context.createStandardDefinition(type, this));
        }
        if (raw.isSealed() && raw.isInterface()) {
            ArrayNode forms = schema.putArray("anyOf");
            RecordFields.formsOf(raw)
                    .forEach(form -> forms.add(context.createDefinitionReference(
                            context.getTypeContext().resolve(form))));
            return new CustomDefinition(schema);
        }
        if (!raw.isRecord()) {
            return null;
        }
        if (raw == RummyRules.Changed.class) {
            return new CustomDefinition(fromFields(RecordFields.of(raw), context));
        }
        if (RecordFields.of(raw).bare) {
            return inline(bare(raw, context));
        }
        ArrayNode parts = schema.putArray("allOf");
        RecordFields.of(raw).own.stream()
                .filter(RecordFields.Field::inlined)
                .forEach(field -> parts.add(
                        context.createDefinition(context.getTypeContext().resolve(field.type()))));
        if (parts.isEmpty()) {
            return null;
        }
        parts.add(context.createStandardDefinition(type, this));
        return new CustomDefinition(schema);
    }

    /** The schema of a record whose fields are not its declared components, so that victools cannot find them. */
    private static ObjectNode fromFields(RecordFields fields, SchemaGenerationContext context) {
        ObjectNode schema = context.getGeneratorConfig().createObjectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (RecordFields.Field field : fields.own) {
            ResolvedType type = field.type() == List.class
                    ? context.getTypeContext().resolve(List.class, field.items())
                    : context.getTypeContext().resolve(field.type());
            properties.set(field.name(), context.createDefinition(type));
            if (!field.optional()) {
                required.add(field.name());
            }
        }
        return schema;
    }

    private static ObjectNode bare(Class<?> record, SchemaGenerationContext context) {
        ResolvedType value = context.getTypeContext().resolve(record.getRecordComponents()[0].getGenericType());
        return value.isInstanceOf(Optional.class)
                ? context.makeNullable(
                        context.createDefinition(value.getTypeParameters().get(0)))
                : context.createDefinition(value);
    }

    private static CustomDefinition inline(ObjectNode schema) {
        return new CustomDefinition(
                schema, CustomDefinition.DefinitionType.INLINE, CustomDefinition.AttributeInclusion.NO);
    }
}
