#include "app/shell/Identity.h"

#include "core/art/Figures.h"
#include "core/art/PageArt.h"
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

#ifdef Q_OS_WIN
void setApplicationId(const QWidget &window, const QString &id)
{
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
}
#endif

/// Qt has one desktop file name for the whole program, and reads it whenever a window is made or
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
#ifdef Q_OS_WIN
    setApplicationId(window, id);
#else
    window.winId();
#endif
}

} // namespace beansnake
