#include "core/machine/host_thread.h"

#include <clocale>
#include <future>
#include <pthread.h>
#include <system_error>

namespace lens::machine {

void runOnProgramThread(const std::function<void()>& work) {
    constexpr std::size_t stackSize = std::size_t{256} << 20;
    using Task = std::packaged_task<void()>;
    Task task(std::cref(work));
    const auto start = [](void* pending) -> void* {
        static const locale_t plainLocale = newlocale(LC_ALL_MASK, "C", nullptr);
        uselocale(plainLocale);
        (*static_cast<Task*>(pending))();
        return nullptr;
    };

    // std::thread has no say in the size of its stack.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stackSize);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, start, &task);
    pthread_attr_destroy(&attributes);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start the program's thread");

    pthread_join(thread, nullptr);
    task.get_future().get();
}

} // namespace lens::machine
