/* Loaded before `java`. The time that its generators seed themselves with becomes the run's own seed,
   and its sleeps are shortened. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jvmti.h>
#include <stdlib.h>
#include <string.h>

/* Seeds that are close give first draws that are close, so they are spread over all 64 bits. */
#define SPREAD 0x9E3779B97F4A7C15ull

/* A loop that only sleeps must still be seen to stall, so a sleep is never cut to nothing. */
#define TIMES_FASTER 100

/* Any other caller, such as a timer, needs the true time. */
static int is_called_by_a_generator(JNIEnv *env) {
    static jvmtiEnv *tools;
    JavaVM *machine;
    jmethodID method;
    jlocation place;
    jclass class;
    char *name;
    if (tools == NULL && (*env)->GetJavaVM(env, &machine) == JNI_OK) {
        (*machine)->GetEnv(machine, (void **)&tools, JVMTI_VERSION_1_2);
    }
    if (tools == NULL || (*tools)->GetFrameLocation(tools, NULL, 1, &method, &place)
        || (*tools)->GetMethodDeclaringClass(tools, method, &class)
        || (*tools)->GetClassSignature(tools, class, &name, NULL)) {
        return 0;
    }
    int is_the_librarys = strncmp(name, "Ljava/", 6) == 0 || strncmp(name, "Ljdk/", 5) == 0;
    int is_a_generator = is_the_librarys && strstr(name, "Random") != NULL;
    (*tools)->Deallocate(tools, (unsigned char *)name);
    return is_a_generator;
}

static jlong time_by(const char *clock, JNIEnv *env, jclass system) {
    static unsigned long long times_seeded;
    const char *run_seed = getenv("GRADER_SEED");
    if (run_seed != NULL && is_called_by_a_generator(env)) {
        return (jlong)((strtoull(run_seed, NULL, 10) + (++times_seeded << 32)) * SPREAD);
    }
    return ((jlong (*)(JNIEnv *, jclass))dlsym(RTLD_NEXT, clock))(env, system);
}

void JVM_Sleep(JNIEnv *env, jclass thread, jlong time) {
    jlong real = getenv("GRADER_HURRY") && time > 0 ? time / TIMES_FASTER + 1 : time;
    ((void (*)(JNIEnv *, jclass, jlong))dlsym(RTLD_NEXT, "JVM_Sleep"))(env, thread, real);
}

jlong JVM_NanoTime(JNIEnv *env, jclass system) {
    return time_by("JVM_NanoTime", env, system);
}

jlong JVM_CurrentTimeMillis(JNIEnv *env, jclass system) {
    return time_by("JVM_CurrentTimeMillis", env, system);
}
