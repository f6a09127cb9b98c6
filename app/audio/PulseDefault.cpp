#include "app/audio/PulseDefault.h"

#ifdef BEANSNAKE_PULSE
#include <memory>
#include <pulse/pulseaudio.h>
#endif

namespace beansnake {

std::optional<QByteArray> pulseDefaultOutput()
{
#ifdef BEANSNAKE_PULSE
    const std::unique_ptr<pa_mainloop, void (*)(pa_mainloop *)> loop(pa_mainloop_new(),
                                                                     pa_mainloop_free);
    const std::unique_ptr<pa_context, void (*)(pa_context *)> context(
        pa_context_new(pa_mainloop_get_api(loop.get()), "Beansnake"), pa_context_unref);
    const auto waitFor = [&](const auto &isDone) {
        while (!isDone() && PA_CONTEXT_IS_GOOD(pa_context_get_state(context.get()))
               && pa_mainloop_iterate(loop.get(), 1, nullptr) >= 0) {
        }
        return isDone();
    };
    if (!context || pa_context_connect(context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0
        || !waitFor([&] { return pa_context_get_state(context.get()) == PA_CONTEXT_READY; }))
        return std::nullopt;

    std::optional<QByteArray> name;
    const auto take = [](pa_context *, const pa_server_info *server, void *result) {
        *static_cast<decltype(name) *>(result) = server != nullptr ? server->default_sink_name : "";
    };
    if (pa_operation *asking = pa_context_get_server_info(context.get(), take, &name)) {
        waitFor([&] { return name.has_value(); });
        pa_operation_unref(asking);
    }
    pa_context_disconnect(context.get());
    return name;
#else
    return QByteArray();
#endif
}

} // namespace beansnake
