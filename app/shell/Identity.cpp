#include "app/shell/Identity.h"

#include "app/pages/kit/PageArt.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QWidget>

#ifdef Q_OS_WIN
#include <qt_windows.h>
// It needs the one above.
#include <initguid.h>
#include <propkey.h>
#include <propsys.h>
#include <shellapi.h>
#endif
#ifdef BEANSNAKE_XCB
#include <xcb/xcb.h>
#endif

namespace beansnake {

namespace {

QIcon iconOf(Identity identity)
{
    constexpr int size = 128;
    const Theme theme = Theme::of(ThemeId::Garden);
    QImage picture = emblem(theme, size);
    if (identity == Identity::Editor) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const sketch::Local local(painter, {size * 0.42, size * 0.96}, size * 0.32, -42);
        paintPencil(painter, theme);
    }
    return QPixmap::fromImage(picture);
}

/// Windows and X11 take a name for each window, which Qt 6.4 does not set.
void nameNativeWindow([[maybe_unused]] const QWidget &window, [[maybe_unused]] const QString &id)
{
#if defined(Q_OS_WIN)
    IPropertyStore *properties = nullptr;
    if (QGuiApplication::platformName() != "windows"
        || FAILED(SHGetPropertyStoreForWindow(reinterpret_cast<HWND>(window.winId()),
                                              IID_PPV_ARGS(&properties))))
        return;
    std::wstring text = id.toStdWString();
    PROPVARIANT value{};
    value.vt = VT_LPWSTR;
    value.pwszVal = text.data();
    properties->SetValue(PKEY_AppUserModel_ID, value);
    properties->Release();
#elif defined(BEANSNAKE_XCB)
    if (const auto *x11 = qApp->nativeInterface<QNativeInterface::QX11Application>();
        x11 != nullptr && x11->connection() != nullptr) {
        const QByteArray instanceAndClass = (id.toLatin1() + '\0').repeated(2);
        xcb_change_property(x11->connection(), XCB_PROP_MODE_REPLACE,
                            static_cast<xcb_window_t>(window.winId()), XCB_ATOM_WM_CLASS,
                            XCB_ATOM_STRING, 8, static_cast<quint32>(instanceAndClass.size()),
                            instanceAndClass.constData());
    }
#endif
}

/// For Wayland, Qt has one desktop file name for the whole program, and reads it as a window is
/// shown. So it is that of the window which came last, or from which a dialog will open.
class Follower : public QObject
{
public:
    Follower(QWidget &window, QString id)
        : QObject(&window)
        , m_id(std::move(id))
    {
        window.installEventFilter(this);
    }

private:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
            QGuiApplication::setDesktopFileName(m_id);
        return false;
    }

    QString m_id;
};

} // namespace

void giveIdentity(QWidget &window, Identity identity)
{
    const QString id =
        identity == Identity::Editor ? "org.beansnake.Beansnake.Editor" : "org.beansnake.Beansnake";
    QGuiApplication::setDesktopFileName(id);
    window.setWindowIcon(iconOf(identity));
    new Follower(window, id);
    if (identity == Identity::Editor)
        nameNativeWindow(window, id);
}

} // namespace beansnake
