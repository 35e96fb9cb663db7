package org.dotsandboxes.game

import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

/** Has the page go up one step, and tells whether there was one. */
private const val GO_BACK = """!document.dispatchEvent(new Event("back", { cancelable: true }))"""

/** The base class pauses and resumes the web view, which the page sees as `visibilitychange`. */
class MainActivity : TauriActivity() {
  private var chosenTheme = "system"
  private var page: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfInsets(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    page = webView
    onBackPressedDispatcher.addCallback(this) {
      webView.evaluateJavascript(GO_BACK) { wentBack -> if (wentBack != "true") moveTaskToBack(true) }
    }
  }

  /** The activity outlives a change of theme or of text size, so it must follow them by itself. */
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    page?.settings?.textZoom = (100 * newConfig.fontScale).toInt()
    showTheme(chosenTheme)
  }

  /** Colours the system's bars for the player's choice: "system", "light" or "dark". */
  fun showTheme(theme: String) {
    chosenTheme = theme
    val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
    val isDark = theme == "dark" || (theme == "system" && night == Configuration.UI_MODE_NIGHT_YES)
    window.setBackgroundDrawableResource(if (isDark) R.color.page_dark else R.color.page_light)
    val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { isDark }
    enableEdgeToEdge(bars, bars)
  }

  /** Web views before version 140 tell the page of no safe area, so the padding is native. */
  private fun keepClearOfInsets(content: View) {
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
