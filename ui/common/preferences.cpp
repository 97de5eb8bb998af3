#include "ui/common/preferences.h"

#include "core/base/language.h"

#include <QSettings>
#include <QThreadPool>

namespace gynseg {
namespace {

QThreadPool& writer()
{
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return pool;
}

} // namespace

QVariant preference(const QString& key)
{
    flushPreferences();
    return userSettings().value(key);
}

void setPreference(const QString& key, const QVariant& value)
{
    writer().start([key, value] { userSettings().setValue(key, value); });
}

void flushPreferences()
{
    writer().waitForDone();
}

} // namespace gynseg
