package fluxlab.conformance.data;

import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class's tests with JUnit, and prints how each one ended. */
public final class Tests implements TestExecutionListener {
    public static void run(Class<?> type) {
        var request = LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(type)).build();
        LauncherFactory.create().execute(request, new Tests());
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable failure = result.getThrowable().orElse(null);
        if (failure == null && !test.isTest()) return;
        String why = failure instanceof AssertionError ? failure.getMessage() : String.valueOf(failure);
        String ending = failure == null ? "passed" : "failed: " + why.strip().replace("\n", "\\n");
        System.out.println("test " + test.getDisplayName() + " " + ending);
    }
}
