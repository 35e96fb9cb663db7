package org.dotsandboxes.game

import android.app.Activity
import android.net.Uri
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin
import kotlin.concurrent.thread

@InvokeArg
class WriteArgs {
  lateinit var uri: String
  lateinit var text: String
}

@InvokeArg
class ThemeArgs {
  lateinit var theme: String
}

/** What the app's Rust asks of Android. */
@TauriPlugin
class DevicePlugin(private val activity: Activity) : Plugin(activity) {
  /** Closing the stream is what tells a provider, such as a cloud drive, that the file is whole. */
  @Command
  fun write(invoke: Invoke) {
    val args = invoke.parseArgs(WriteArgs::class.java)
    thread {
      runCatching {
        // From Android 10 on, "w" alone may leave the end of a longer file in place.
        val stream = checkNotNull(activity.contentResolver.openOutputStream(Uri.parse(args.uri), "wt"))
        stream.use { it.write(args.text.toByteArray()) }
      }.fold({ invoke.resolve() }, { invoke.reject(it.toString()) })
    }
  }

  @Command
  fun showTheme(invoke: Invoke) {
    val theme = invoke.parseArgs(ThemeArgs::class.java).theme
    activity.runOnUiThread { (activity as MainActivity).showTheme(theme) }
    invoke.resolve()
  }
}
