#include "app/audio/AudioStream.h"

#ifdef BEANSNAKE_PULSE
#include <QByteArray>

#include <pulse/pulseaudio.h>

namespace beansnake {

namespace {

class PulseStream final : public AudioStream
{
public:
    ~PulseStream() override
    {
        if (m_context)
            pa_context_disconnect(m_context.get());
    }

    bool start()
    {
        if (!m_context
            || pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0
            || !waitFor(
                [this] { return pa_context_get_state(m_context.get()) == PA_CONTEXT_READY; }))
            return false;
        constexpr auto any = static_cast<std::uint32_t>(-1);
        const auto length =
            static_cast<std::uint32_t>(format().bytesForDuration(bufferMicroseconds));
        const pa_buffer_attr buffer{any, length, any, any, any};
        m_stream.reset(pa_stream_new(m_context.get(), "Beansnake", &samples, nullptr));
        return m_stream
               && pa_stream_connect_playback(m_stream.get(), nullptr, &buffer,
                                             PA_STREAM_ADJUST_LATENCY, nullptr, nullptr)
                      == 0
               && waitFor(
                   [this] { return pa_stream_get_state(m_stream.get()) != PA_STREAM_CREATING; });
    }

    QAudioFormat format() const override
    {
        QAudioFormat format;
        format.setSampleFormat(QAudioFormat::Int16);
        format.setSampleRate(samples.rate);
        format.setChannelCount(samples.channels);
        return format;
    }

    std::optional<qsizetype> bytesFree() override
    {
        exchange();
        if (pa_stream_get_state(m_stream.get()) != PA_STREAM_READY)
            return std::nullopt;
        return static_cast<qsizetype>(pa_stream_writable_size(m_stream.get()));
    }

    qint64 write(const QByteArray &frames) override
    {
        const int error = pa_stream_write(m_stream.get(), frames.constData(), frames.size(),
                                          nullptr, 0, PA_SEEK_RELATIVE);
        exchange();
        return error == 0 ? frames.size() : 0;
    }

private:
    template <typename Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing *)>;

    static constexpr pa_sample_spec samples{PA_SAMPLE_S16NE, 48'000, 2};

    /// Sends and receives what can be without waiting.
    void exchange()
    {
        while (pa_mainloop_iterate(m_loop.get(), 0, nullptr) > 0) {
        }
    }

    template <typename Test>
    bool waitFor(Test isDone)
    {
        while (!isDone() && PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context.get()))
               && pa_mainloop_iterate(m_loop.get(), 1, nullptr) >= 0) {
        }
        return isDone();
    }

    Owned<pa_mainloop> m_loop{pa_mainloop_new(), pa_mainloop_free};
    Owned<pa_context> m_context{pa_context_new(pa_mainloop_get_api(m_loop.get()), "Beansnake"),
                                pa_context_unref};
    Owned<pa_stream> m_stream{nullptr, pa_stream_unref};
};

} // namespace

std::unique_ptr<AudioStream> openPulseStream()
{
    auto stream = std::make_unique<PulseStream>();
    return stream->start() ? std::move(stream) : nullptr;
}

} // namespace beansnake
#endif
