package dev.bestmove.web;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;
import org.openqa.selenium.WebDriverException;

/**
 * Runs a test once more in a new WebKit if the browser's own process crashed during it. WebKitGTK 2.50 occasionally
 * crashes in a worker's thread. A second crash fails the test, and no other failure is retried.
 */
final class RetryAfterWebKitCrash implements InvocationInterceptor {
    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> test, ExtensionContext context)
            throws Throwable {
        try {
            invocation.proceed();
        } catch (WebDriverException e) {
            if (!Visits.closeWebKitIfCrashed()) {
                throw e;
            }
            System.out.println("RETRIED: WebKit crashed in " + context.getDisplayName());
            ReflectionSupport.invokeMethod(test.getExecutable(), context.getRequiredTestInstance());
        }
    }
}
