package fluxlab.conformance;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Set;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.ClassWriter;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.asm.Type;

/**
 * Redirects a few calls as classes load, so that a case needs nothing of the harness in it: reading
 * the time and waiting go to {@link VirtualCalls}, and Netty's name lookup to {@link Loopback}.
 */
public final class Agent implements ClassFileTransformer {
    private static final String LATCH = "java/util/concurrent/CountDownLatch";
    private static final Set<String> REACTOR_LATCHES = Set.of(
            "reactor/core/publisher/BlockingSingleSubscriber",
            "reactor/core/publisher/BlockingOptionalMonoSubscriber");
    private static final Set<String> TIME_CALLS = Set.of(
            "java/lang/System.currentTimeMillis",
            "java/lang/System.nanoTime",
            "java/lang/Thread.sleep",
            "java/util/concurrent/CountDownLatch.await",
            "java/util/concurrent/CompletableFuture.get",
            "java/util/concurrent/CompletableFuture.join",
            "java/util/concurrent/locks/Condition.await");

    public static void premain(String options, Instrumentation instrumentation) {
        instrumentation.addTransformer(new Agent());
        instrumentation.addTransformer(new BrokerOnLoopback());
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
        if (name == null) return null;
        boolean waits = name.startsWith("reactor/core/") || loader instanceof CaseCompiler.CaseLoader;
        boolean resolves = name.equals("reactor/netty/transport/ClientTransportConfig");
        if (!resolves && !(waits && Recorder.VIRTUAL_TIME)) return null;

        var writer = new ClassWriter(0);
        new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String descriptor, String signature, String[] thrown) {
                MethodVisitor next = super.visitMethod(access, method, descriptor, signature, thrown);
                if (!resolves) return new TimeRedirect(next);
                return method.equals("resolverInternal") ? new ResolverRedirect(next) : next;
            }
        }, 0);
        return writer.toByteArray();
    }

    private static final class TimeRedirect extends MethodVisitor {
        TimeRedirect(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean isInterface) {
            String declarer = REACTOR_LATCHES.contains(owner) ? LATCH : owner;
            if (!TIME_CALLS.contains(declarer + "." + method)) {
                super.visitMethodInsn(opcode, owner, method, descriptor, isInterface);
                return;
            }
            String receiver = opcode == Opcodes.INVOKESTATIC ? "" : "L" + declarer + ";";
            String withReceiver = "(" + receiver + descriptor.substring(1);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(VirtualCalls.class), method, withReceiver, false);
        }
    }

    /** Replaces whichever resolver a client was configured with, so that none asks a real DNS server. */
    private static final class ResolverRedirect extends MethodVisitor {
        ResolverRedirect(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.ARETURN) {
                super.visitInsn(Opcodes.POP);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, "fluxlab/conformance/Loopback", "resolvers", "()Lio/netty/resolver/AddressResolverGroup;", false);
            }
            super.visitInsn(opcode);
        }
    }
}
