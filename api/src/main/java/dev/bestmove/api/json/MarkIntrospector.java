package dev.bestmove.api.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.NullIfEmpty;

/** Has Jackson write records as their marks say. */
final class MarkIntrospector extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public Boolean hasAsValue(Annotated member) {
        return member instanceof AnnotatedMethod method
                && method.getDeclaringClass().isAnnotationPresent(Bare.class)
                && method.getName()
                        .equals(method.getDeclaringClass()
                                .getRecordComponents()[0]
                                .getName());
    }

    @Override
    public JsonInclude.Value findPropertyInclusion(Annotated member) {
        return member.hasAnnotation(NullIfEmpty.class)
                ? JsonInclude.Value.construct(JsonInclude.Include.ALWAYS, JsonInclude.Include.ALWAYS)
                : super.findPropertyInclusion(member);
    }
}
