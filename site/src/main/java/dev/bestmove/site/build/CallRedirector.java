package dev.bestmove.site.build;

import dev.bestmove.site.engine.JdkGaps;
import dev.bestmove.site.engine.JdkRepairs;
import dev.bestmove.site.engine.LibraryStandIns;
import dev.bestmove.site.engine.Replaces;
import dev.bestmove.site.engine.ScanText;
import dev.bestmove.site.engine.WebWorkers;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A TeaVM plug-in that redirects method calls during compilation. If a method has a replacement that is marked with
 * {@link Replaces}, every call to it becomes a call to the replacement.
 */
public final class CallRedirector implements ClassHolderTransformer {
    private final List<String> holders = new ArrayList<>();
    private final Map<MethodReference, MethodReference> standIns = new HashMap<>();

    public CallRedirector() throws ClassNotFoundException {
        for (Class<?> holder : List.of(
                WebWorkers.class,
                JdkGaps.class,
                JdkRepairs.class,
                LibraryStandIns.class,
                ScanText.class,
                Class.forName(ShapeWriter.WRITTEN))) {
            holders.add(holder.getName());
            Arrays.stream(holder.getMethods())
                    .filter(method -> method.isAnnotationPresent(Replaces.class))
                    .forEach(this::add);
        }
    }

    private void add(Method method) {
        String owner = method.getAnnotation(Replaces.class).value();
        List<ValueType> signature = new ArrayList<>();
        Arrays.stream(method.getParameterTypes()).map(ValueType::parse).forEach(signature::add);
        signature.add(ValueType.parse(method.getReturnType()));
        MethodReference standIn = reference(method.getDeclaringClass().getName(), method, signature);
        standIns.put(reference(owner, method, signature), standIn);
        if (method.getParameterCount() > 0 && signature.get(0).isObject(owner)) {
            standIns.put(reference(owner, method, signature.subList(1, signature.size())), standIn);
        }
    }

    private static MethodReference reference(String owner, Method method, List<ValueType> signature) {
        return new MethodReference(owner, method.getName(), signature.toArray(ValueType[]::new));
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // Leave the replacements themselves alone, since they may call the original methods.
        if (holders.contains(type.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                method.getProgram().getBasicBlocks().forEach(this::weave);
            }
        }
    }

    private void weave(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call && standIns.containsKey(call.getMethod())) {
                List<Variable> arguments = new ArrayList<>(call.getArguments());
                if (call.getInstance() != null) {
                    arguments.add(0, call.getInstance());
                }
                call.setMethod(standIns.get(call.getMethod()));
                call.setType(InvocationType.SPECIAL);
                call.setInstance(null);
                call.setArguments(arguments.toArray(Variable[]::new));
            }
        }
    }
}
