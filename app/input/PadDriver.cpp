#include "app/input/PadDriver.h"

#ifdef BEANSNAKE_SDL
#include <QLibrary>
#include <QMap>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace beansnake {

#ifdef BEANSNAKE_SDL

// Calls a function of the library, with the types that its header gives.
#define SDL(name) reinterpret_cast<decltype(&SDL_##name)>(function("SDL_" #name))

struct PadDriver::Sdl
{
    QFunctionPointer function(const char *name)
    {
        QFunctionPointer &known = functions[name];
        return known = known != nullptr ? known : library.resolve(name);
    }

    bool start()
    {
        // The newest function that is used.
        if (SDL(GameControllerGetType) == nullptr)
            return false;
        SDL(SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (SDL(InitSubSystem)(SDL_INIT_GAMECONTROLLER) != 0)
            return false;
        // States are read, so nothing would empty the queue.
        SDL(JoystickEventState)(SDL_IGNORE);
        SDL(GameControllerEventState)(SDL_IGNORE);
        return true;
    }

    void stop() { SDL(QuitSubSystem)(SDL_INIT_GAMECONTROLLER); }

    void update()
    {
        SDL(GameControllerUpdate)();
        for (auto pad = pads.begin(); pad != pads.end();) {
            if (SDL(GameControllerGetAttached)(*pad) == SDL_TRUE) {
                ++pad;
            } else {
                SDL(GameControllerClose)(*pad);
                pad = pads.erase(pad);
            }
        }
        for (int index = 0; index < SDL(NumJoysticks)(); ++index) {
            const int id = SDL(JoystickGetDeviceInstanceID)(index);
            if (pads.contains(id) || SDL(IsGameController)(index) == SDL_FALSE)
                continue;
            if (SDL_GameController *pad = SDL(GameControllerOpen)(index))
                pads.insert(id, pad);
        }
    }

    PadReading read(int id)
    {
        SDL_GameController *pad = pads[id];
        const auto pressed = [&](SDL_GameControllerButton button) {
            return SDL(GameControllerGetButton)(pad, button);
        };
        const auto axis = [&](SDL_GameControllerAxis which) {
            return SDL(GameControllerGetAxis)(pad, which) / qreal{SDL_JOYSTICK_AXIS_MAX};
        };
        const SDL_GameControllerType type = SDL(GameControllerGetType)(pad);
        const bool isPlayStation = type == SDL_CONTROLLER_TYPE_PS3
                                   || type == SDL_CONTROLLER_TYPE_PS4
                                   || type == SDL_CONTROLLER_TYPE_PS5;
        PadReading reading{id, isPlayStation ? PadLabels::PlayStation
                               : type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO
                                   ? PadLabels::Nintendo
                                   : PadLabels::Xbox};
        reading.tilt = QPoint(
            pressed(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - pressed(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
            pressed(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - pressed(SDL_CONTROLLER_BUTTON_DPAD_UP));
        if (reading.tilt.isNull())
            reading.tilt = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
        for (const auto &[button, input] :
             {std::pair(SDL_CONTROLLER_BUTTON_A, PadInput::A),
              {SDL_CONTROLLER_BUTTON_B, PadInput::B},
              {SDL_CONTROLLER_BUTTON_X, PadInput::X},
              {SDL_CONTROLLER_BUTTON_Y, PadInput::Y},
              {SDL_CONTROLLER_BUTTON_BACK, PadInput::Select},
              {SDL_CONTROLLER_BUTTON_START, PadInput::Start},
              {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadInput::LeftShoulder},
              {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadInput::RightShoulder}}) {
            if (pressed(button) != 0)
                reading.buttons.append(input);
        }
        return reading;
    }

    QLibrary library{BEANSNAKE_SDL};
    QMap<const char *, QFunctionPointer> functions;
    QMap<int, SDL_GameController *> pads;
};

PadDriver::PadDriver()
    : m_sdl(std::make_unique<Sdl>())
{
    if (!m_sdl->start())
        m_sdl.reset();
}

PadDriver::~PadDriver()
{
    if (m_sdl)
        m_sdl->stop();
}

QList<PadReading> PadDriver::read()
{
    QList<PadReading> readings;
    if (m_sdl) {
        m_sdl->update();
        for (const int id : m_sdl->pads.keys())
            readings.append(m_sdl->read(id));
    }
    return readings;
}

#else

struct PadDriver::Sdl
{
};

PadDriver::PadDriver() = default;
PadDriver::~PadDriver() = default;

QList<PadReading> PadDriver::read()
{
    return {};
}

#endif

} // namespace beansnake
