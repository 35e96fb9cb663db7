package org.dotsandboxes.game

import android.content.res.Configuration
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

/** Has the page go up one step, and tells whether there was one. */
private const val GO_BACK = """!document.dispatchEvent(new Event("back", { cancelable: true }))"""

/** The base class pauses and resumes the web view, which the page sees as `visibilitychange`. */
class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfInsets(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    onBackPressedDispatcher.addCallback(this) {
      webView.evaluateJavascript(GO_BACK) { wentBack -> if (wentBack != "true") moveTaskToBack(true) }
    }
  }

  /** The activity outlives a switch between light and dark, so its bars must follow by themselves. */
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    window.setBackgroundDrawableResource(R.color.page)
    enableEdgeToEdge()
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
